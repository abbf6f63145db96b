//! Telling a network folder from one on this machine.

use std::path::Path;

#[cfg(target_os = "linux")]
pub fn is_networked(folder: &Path) -> bool {
    /// File systems by the numbers that `statfs` gives.
    const NETWORKED: [u32; 13] = [
        0x0000_6969, // NFS
        0x0000_517b, // SMB
        0xfe53_4d42, // SMB2
        0xff53_4d42, // CIFS
        0x5346_414f, // OpenAFS
        0x6b41_4653, // the kernel's AFS
        0x0102_1997, // 9P, as in WSL and virtual machines
        0x786f_4256, // VirtualBox's shared folders
        0x00c3_6400, // Ceph
        0x0bd0_0bd0, // Lustre
        0x0116_1970, // GFS2
        0x7461_636f, // OCFS2
        0x6573_5546, // FUSE, which may be anything, such as sshfs
    ];
    rustix::fs::statfs(folder).is_ok_and(|disk| NETWORKED.contains(&(disk.f_type as u32)))
}

#[cfg(target_os = "macos")]
pub fn is_networked(folder: &Path) -> bool {
    const MNT_LOCAL: u32 = 0x1000;
    rustix::fs::statfs(folder).is_ok_and(|disk| disk.f_flags & MNT_LOCAL == 0)
}

/// On Windows, a mapped drive's real path names its server.
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub fn is_networked(folder: &Path) -> bool {
    use std::path::{Component, Prefix};
    let is_on_drive = |real: std::path::PathBuf| match real.components().next() {
        Some(Component::Prefix(prefix)) => matches!(prefix.kind(), Prefix::VerbatimDisk(_)),
        _ => false,
    };
    !folder.canonicalize().is_ok_and(is_on_drive)
}
