//! doska-bench
