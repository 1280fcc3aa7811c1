//! How a mission went, from its log.
