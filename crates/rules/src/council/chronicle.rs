//! What an evening's councils came to.
