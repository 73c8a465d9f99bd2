//! Notices of what decided a place unseen.
