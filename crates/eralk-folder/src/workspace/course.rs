//! Reading and saving `course.toml`.

use std::io::Write;
use std::path::PathBuf;

use eralk_engine::course::{self, Course, CourseFile};
use eralk_engine::{BYTE_ORDER_MARK, fingerprint};

use super::confine::file_within;
use super::{Result, Versioned, WorkError, Workspace};
use crate::folder::course_bytes;
use crate::{Replace, Survey, Written, stamp, write_whole};

impl Workspace {
    /// Adds the built-in course with its mazes.
    pub fn set_up(&self) -> Result<()> {
        let _setting_up = self.setting_up.lock();
        Ok(self.folder.add_puzzles().map(drop)?)
    }

    /// The version of `course.toml`, which is empty while there is none, and the folder's files.
    pub fn survey(&self) -> (String, Survey) {
        let _setting_up = self.setting_up.lock();
        // `eralk init` writes the course after its mazes, so whoever sees it sees them.
        (self.course_version(), self.folder.survey())
    }

    fn course_version(&self) -> String {
        match self.course_file() {
            Ok((_, file)) => file.version,
            Err(_) => format!("unreadable-{}", stamp(&self.folder.course_path())),
        }
    }

    /// The course, with its puzzles' names spelled as the listing gives them.
    pub fn course(&self) -> Result<Versioned<Option<Course>>> {
        let (path, Versioned { content, version }) = self.course_file()?;
        let course = content.as_deref().map(course::read).transpose();
        let mut course = course.map_err(|error| error.in_file(path.display()))?;
        if let Some(course) = &mut course {
            course.spell_like(&self.folder.names());
        }
        Ok(Versioned { content: course, version })
    }

    /// Makes the file say this, unless it has a mistake, or has changed since the version `base`.
    /// Gives its new version.
    pub fn save_course(&self, course: &Course, base: &str) -> Result<String> {
        let _lock = self.lock()?;
        let (path, old) = self.course_file()?;
        let bytes = old.content.as_deref().unwrap_or_default();
        let file = CourseFile::read(bytes).map_err(|error| error.in_file(path.display()))?;
        let text = course::rewrite(file.text(), course)?;
        if old.content.is_some() && text == file.text() {
            return Ok(old.version);
        } else if old.version != base {
            return Err(WorkError::CourseChanged(path));
        }
        // An editor that wrote a mark, for UTF-8 or for UTF-16, may need one to know the encoding.
        let mark = if bytes == file.text().as_bytes() { "" } else { BYTE_ORDER_MARK };
        let text = mark.to_owned() + &text;
        let replace = if old.content.is_some() { Replace::Always } else { Replace::Never };
        match write_whole(&path, replace, |file| file.write_all(text.as_bytes()))? {
            Written::Yes | Written::Already => Ok(fingerprint(text.as_bytes())),
            Written::No => Err(WorkError::CourseChanged(path)),
        }
    }

    fn course_file(&self) -> Result<(PathBuf, Versioned<Option<Vec<u8>>>)> {
        let path = file_within(self.folder.course_path(), &self.real_root)?;
        let content = course_bytes(&path)?;
        let version = content.as_deref().map(fingerprint).unwrap_or_default();
        Ok((path, Versioned { content, version }))
    }
}
