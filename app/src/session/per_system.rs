use ballast_core::project::System;

/// One value for each system.
#[derive(Clone, Copy)]
pub struct PerSystem<T>([T; System::ALL.len()]);

impl<T> PerSystem<T> {
    pub fn new(make: impl Fn(System) -> T) -> Self {
        Self(std::array::from_fn(|index| make(System::ALL[index])))
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }
}

impl<T> std::ops::Index<System> for PerSystem<T> {
    type Output = T;

    fn index(&self, system: System) -> &T {
        &self.0[system as usize]
    }
}
