//! Presets against their rule books.
