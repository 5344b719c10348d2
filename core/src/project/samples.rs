//! The projects that come with Ballast.

/// The files of the present sample, and of each earlier one that was released. Share links name them by their
/// [`fingerprint`], so before the sample is changed its file is copied to `public/samples/released`, and listed here.
pub const SAMPLES: [&str; 1] = [include_str!("../../../public/samples/starfall.ballast.json")];

/// A short name for a file's content: its CRC-32, in hexadecimal.
pub fn fingerprint(bytes: &[u8]) -> String {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    format!("{:08x}", sum.sum())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::sample;

    /// Otherwise every link would carry the difference in layout.
    #[test]
    fn the_samples_file_is_as_a_save_writes_it() {
        assert!(sample().save() == SAMPLES[0]);
    }

    #[test]
    fn a_fingerprint_is_the_standard_crc() {
        assert_eq!(fingerprint(b"123456789"), "cbf43926");
    }
}
