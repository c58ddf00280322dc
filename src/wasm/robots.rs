//! The robots' queries.

use super::engine::{Engine, queries};
use crate::experiment::{Film, Repeats, Sample};
use crate::robots::experiment::{RobotsFilmQuery, RobotsRepeatsQuery, RobotsSampleQuery};
use crate::robots::frame::{RobotsFrame, RobotsFrameQuery};
use crate::robots::series::{RobotsSeries, RobotsSeriesQuery};
use crate::robots::why::{RobotsWhy, RobotsWhyQuery};

queries!(robots {
    robotsFrame(RobotsFrameQuery) -> RobotsFrame;
    robotsWhy(RobotsWhyQuery) -> RobotsWhy;
    robotsSeries(RobotsSeriesQuery) -> RobotsSeries;
    robotsSample(RobotsSampleQuery) -> Sample;
    robotsRepeats(RobotsRepeatsQuery) -> Repeats;
    robotsFilm(RobotsFilmQuery) -> Film;
});
