//! doska-judge
