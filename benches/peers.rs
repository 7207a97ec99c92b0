//! One cat beside oneko.

fn main() {}
