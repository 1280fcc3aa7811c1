//! Each House's colour and emblem.
