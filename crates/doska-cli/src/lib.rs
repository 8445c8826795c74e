//! doska-cli
