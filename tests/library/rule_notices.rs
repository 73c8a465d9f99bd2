//! Notices that a rules file asks for.
