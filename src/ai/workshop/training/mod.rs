mod fit;
mod games;
pub(crate) mod lab;
mod lessons;
mod model;
