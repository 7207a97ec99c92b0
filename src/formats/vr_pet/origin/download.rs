//! Fetches one file over HTTP, within a size and a time.

use std::{io::Read, sync::Arc, time::Duration};

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use ureq::{Agent, tls::TlsConfig};

use super::{DownloadProgress, Permits};
use crate::{base::language::t, source::MIB};

/// With all that is not ASCII, as a browser would.
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ');
const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);

pub fn fetch(url: &str, permits: &Permits, progress: &DownloadProgress) -> Result<Vec<u8>, String> {
    if !["https://", "http://"].iter().any(|scheme| url.to_lowercase().starts_with(scheme)) {
        return Err(t!("model-bad-address"));
    }
    #[expect(
        deprecated,
        reason = "it lacks post-quantum secrecy, which a public, pinned file does not need"
    )]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let agent: Agent = Agent::config_builder()
        .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(provider).build())
        .user_agent(concat!("perch/", env!("CARGO_PKG_VERSION")))
        .timeout_connect(Some(CONNECT_TIMEOUT))
        .timeout_global(Some(permits.download_timeout))
        .build()
        .into();
    let failed = |cause: ureq::Error| t!("model-cannot-download", cause);
    let too_large = || t!("model-download-too-large", limit = permits.max_download_bytes / MIB);

    let request = agent.get(utf8_percent_encode(url, ESCAPED).to_string());
    let body = request.call().map_err(failed)?.into_body();
    let expected = body.content_length();
    if expected.is_some_and(|length| length > permits.max_download_bytes) {
        return Err(too_large());
    }
    let (mut reader, mut bytes, mut chunk) = (body.into_reader(), Vec::new(), vec![0; 64 * 1024]);
    loop {
        progress(bytes.len() as u64, expected);
        match reader.read(&mut chunk).map_err(|error| failed(error.into()))? {
            0 => return Ok(bytes),
            count if (bytes.len() + count) as u64 > permits.max_download_bytes => {
                return Err(too_large());
            }
            count => bytes.extend_from_slice(&chunk[..count]),
        }
    }
}
