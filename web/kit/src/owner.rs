//! Whose phone this is.
