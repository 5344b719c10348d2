//! Symmetric systems of equations, by Cholesky's method.

pub(crate) fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// The rows of the lower triangle. `pivot` gives the square of a diagonal cell of it, from that of the matrix and the
/// part of that which the row so far explains.
pub(crate) fn cholesky(
    size: usize,
    cell: impl Fn(usize, usize) -> f64,
    pivot: impl Fn(f64, f64) -> f64,
) -> Vec<Vec<f64>> {
    let mut factor = Vec::new();
    for at in 0..size {
        let mut row = substitute(&factor, (0..at).map(|column| cell(at, column)));
        row.push(pivot(cell(at, at), dot(&row, &row)).sqrt());
        factor.push(row);
    }
    factor
}

/// Forward substitution.
pub(crate) fn substitute(factor: &[Vec<f64>], values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut solved = Vec::with_capacity(factor.len() + 1);
    for (row, value) in factor.iter().zip(values) {
        solved.push((value - dot(row, &solved)) / row[solved.len()]);
    }
    solved
}
