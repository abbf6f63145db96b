use axum::http::StatusCode;
use eralk_contest::Error::{self, *};

use crate::http::ApiError;

impl From<Error> for ApiError {
    fn from(error: Error) -> Self {
        let status = match error {
            UnknownToken | Withdrawn => StatusCode::UNAUTHORIZED,
            NotStarted(_) | Ended(_) | PrivateScoreboard => StatusCode::FORBIDDEN,
            NoSuch(_) => StatusCode::NOT_FOUND,
            NameTaken(_) | NoInput | Expired | Replaced | ProblemChanged | Unsolved
            | NoMazeLeft => StatusCode::CONFLICT,
            NoSpace | NoSpaceForDraft => StatusCode::PAYLOAD_TOO_LARGE,
            UnfitName(_) | UnfitNotice(_) => StatusCode::UNPROCESSABLE_ENTITY,
            NotStored(_) => StatusCode::INSUFFICIENT_STORAGE,
            Dance(error) => return error.into(),
            failure => return Self::internal(failure),
        };
        Self::new(status, error)
    }
}
