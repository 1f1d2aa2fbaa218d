//! A diagnosis is a value: what was seen, and the places to check. This is the one way to show it.

use std::fmt;

/// No sentence of a finding, and no line of a place, is longer.
const MAX_WIDTH: usize = 120;

pub struct Diagnosis {
    /// Whether the runs prove that the fault is in one of the places.
    pub is_proven: bool,
    /// Sentences that say what was seen, then any instructions from `hidden_error`.
    pub finding: Vec<String>,
    /// Every part of a program that could cause the finding, in the order to check them.
    pub places: Vec<String>,
}

impl Diagnosis {
    pub fn step(finding: impl Into<String>, places: &[&str]) -> Self {
        Self {
            is_proven: false,
            finding: vec![finding.into()],
            places: places.iter().map(|&place| place.into()).collect(),
        }
    }

    pub fn cause(finding: impl Into<String>, places: &[&str]) -> Self {
        Self {
            is_proven: true,
            ..Self::step(finding, places)
        }
    }

    /// The same, with more sentences at the end of its finding.
    pub fn with(mut self, sentences: impl IntoIterator<Item = String>) -> Self {
        self.finding.extend(sentences);
        self
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let label = if self.is_proven {
            "likely cause:"
        } else {
            "next step:"
        };
        let mut sentences = Vec::from_iter(self.finding.iter().map(String::as_str));
        if let [place] = &self.places[..] {
            return write!(f, "{}\n{place}", paragraph(label, &sentences));
        }

        sentences.push("Check these, in order:");
        f.write_str(&paragraph(label, &sentences))?;
        for (number, place) in (1..).zip(&self.places) {
            write!(f, "\n  {number}. {}", place.replace('\n', "\n     "))?;
        }
        Ok(())
    }
}

/// Lines break only between sentences, since a space in a mark is the blank.
fn paragraph(label: &str, sentences: &[&str]) -> String {
    let mut lines = Vec::new();
    let mut line = String::from(label);
    for &sentence in sentences {
        let longer = format!("{line} {sentence}");
        if longer.chars().count() <= MAX_WIDTH {
            line = longer;
        } else {
            lines.push(line);
            line = sentence.into();
        }
    }
    lines.push(line);
    lines.join("\n")
}
