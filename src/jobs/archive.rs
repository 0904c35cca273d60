//! The zip archive of the files that a site needs to host figures itself.

use std::io::Write;

/// The archive's only directory, which goes beside the page that embeds a figure.
pub const ASSET_DIRECTORY: &str = "ringscope/";

pub fn create_archive(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, content) in files {
        let path = format!("{ASSET_DIRECTORY}{name}");
        let (mut entry, config) = archive.new_file(path.as_str()).start()?;
        let mut writer = config.wrap(&mut entry);
        writer.write_all(content)?;
        let (_, descriptor) = writer.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()
}
