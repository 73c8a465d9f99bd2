//! Workbooks as other programs than Excel save them, and what a sheet hides.
