//! An evening's chronicle.
