//! doska-web
