//! A drawing's exercises: its two-way table, its quantity's next draw, its tree, and a sketch.

use foldhash::fast::FixedState;
use indexmap::IndexMap;

use super::answer::{DrawsSolver, if_possible};
use super::tree::DrawsTree;
use crate::draws::model::{Drawing, State};
use crate::draws::statement::{Draws, Formula, Op, Value};
use crate::exercise::{
    Exercise, Form, MOST_STEPS, Recurrence, Rows, Sheet, Showing, Twig, TwoWay, Wanted,
};
use crate::markov::search::Process;
use crate::number::slip::Slip;
use crate::number::{Fraction, Ratio};
use crate::order::sort;
use crate::work::{Budget, Progress};

/// More values than this do not fit across a screen.
const MOST_VALUES: usize = 17;
/// Exact chances are found at once or not at all, so they may follow only so many branches.
const MOST_BRANCHES: usize = 5000;

fn row(drawing: &Drawing, state: &State) -> Vec<(State, Ratio)> {
    if drawing.stops(state) {
        return vec![(state.clone(), Ratio::CERTAIN)];
    }
    drawing
        .branches(state)
        .into_iter()
        .map(|it| (drawing.after(state, it), it.chance))
        .collect()
}

/// The states after k draws with their chances, if they are few.
fn states(drawing: &Drawing, k: usize) -> Option<Vec<(State, Fraction)>> {
    let mut all = Vec::from_iter(drawing.starts().into_iter().map(|it| (it.0, it.1.into())));
    let mut branches = MOST_BRANCHES;
    for _ in 0..(k <= MOST_STEPS).then_some(k)? {
        let mut next = IndexMap::<State, Fraction, FixedState>::default();
        for (state, chance) in &all {
            for (to, step) in row(drawing, state) {
                branches = branches.checked_sub(1)?;
                let sum = next.entry(to).or_insert(Fraction::ZERO);
                *sum = &*sum + &(chance * &step.into());
            }
        }
        all = next.into_iter().collect();
    }
    Some(all)
}

/// Numbers the nodes as they come, from 1 on, depth first. There are none if the tree is cut short.
fn twigs(
    draws: &Draws,
    (node, first): (&DrawsTree, &DrawsTree),
    count: &mut usize,
) -> Option<Vec<Twig>> {
    (node.is_over || !node.branches.is_empty()).then_some(())?;
    let twig = |it: &DrawsTree| {
        *count += 1;
        let first = if it.bag.is_some() { it } else { first };
        let at_first = first
            .branches
            .iter()
            .find(|other| other.labels == it.labels && draws.bags.back == 0);
        Some(Twig {
            state: *count,
            chance: it.step?,
            slip: at_first.and_then(|it| Some((Slip::PutBack, it.step?))),
            branches: twigs(draws, (it, first), count)?,
            score: Fraction::read_plain(&it.value).or((!it.is_over).then_some(Fraction::ZERO))?,
            is_given: it.is_given,
        })
    };
    node.branches.iter().map(twig).collect()
}

impl Draws {
    fn twigs(&self) -> Option<Vec<Twig>> {
        let root = self.tree(Vec::new()).ok()?;
        twigs(self, (&root, &root), &mut 0)
    }

    /// Of the event and its condition, or else of two events that "and" or "or" joins.
    fn table_sheet(&self) -> Option<Sheet> {
        let (ask, given, counted) = match (&self.ask, self.ask.parts(), &self.given) {
            (ask, _, Some(given)) if ask.is_event() => (ask, given, 1),
            (Formula::Apply(Op::And, _), [one, other], None) => (one, other, 1),
            (Formula::Apply(Op::Or, _), [one, other], None) => (one, other, 3),
            _ => return None,
        };
        let pair = Self {
            ask: ask.clone(),
            given: Some(given.clone()),
            ..self.clone()
        };
        let (drawing, mut chances) = (Drawing::of_answer(&pair), [Fraction::ZERO; 4]);
        for (state, chance) in states(&drawing, self.k?)? {
            let outcome = drawing.outcome(&state);
            let at = 2 * usize::from(!outcome.is_given) + usize::from(!outcome.value.happens());
            chances[at] = &chances[at] + &chance;
        }
        let (outcomes, tree) = (self.sequences(), pair.twigs().unwrap_or_default());
        TwoWay {
            chances,
            outcomes,
            tree,
            counted,
            is_conditional: self.given.is_some(),
        }
        .sheet()
    }

    /// There is one only if the quantity decides the answer, and its next value depends on nothing but its last.
    fn step_sheet(&self) -> Option<Sheet> {
        let drawing = Drawing::of_subject(self, self.subject());
        let before = states(
            &drawing,
            self.k.filter(|_| self.given.is_none())?.checked_sub(1)?,
        )?;
        let value_of = |state: &State| drawing.outcome(state).subject;
        let steps = Vec::from_iter(
            before
                .iter()
                .take(MOST_VALUES * MOST_VALUES)
                .map(|it| row(&drawing, &it.0)),
        );
        let mut values: Vec<Value> = before
            .iter()
            .map(|it| &it.0)
            .chain(steps.iter().flatten().map(|it| &it.0))
            .map(value_of)
            .collect();
        sort(&mut values, Value::cmp);
        values.dedup();
        (values.len() <= MOST_VALUES && steps.len() == before.len()).then_some(())?;
        let place = |state: &State| values.binary_search(&value_of(state)).unwrap_or(0);
        let mut rows: Rows = vec![Vec::new(); values.len()];
        let (mut chances, mut scores) =
            (vec![Fraction::ZERO; values.len()], vec![None; values.len()]);
        for ((state, chance), steps) in before.iter().zip(&steps) {
            let mut row: Vec<(usize, Ratio)> = Vec::new();
            for (to, step) in steps {
                match row.iter_mut().find(|it| it.0 == place(to)) {
                    Some(alike) => alike.1.ways += step.ways,
                    None => row.push((place(to), *step)),
                }
                let score = drawing.outcome(to).value;
                (*scores[place(to)].get_or_insert(score.clone()) == score)
                    .then_some(score.number()?)?;
            }
            sort(&mut row, |a, b| a.0.cmp(&b.0));
            let from = place(state);
            (rows[from].is_empty() || rows[from] == row).then_some(())?;
            (rows[from], chances[from]) = (row, &chances[from] + chance);
        }
        let among = |is_listed: &dyn Fn(usize) -> bool| {
            Vec::from_iter((0..values.len()).filter(|&it| is_listed(it)))
        };
        let listed = [
            among(&|it| !rows[it].is_empty()),
            among(&|at| rows.iter().flatten().any(|it| it.0 == at)),
        ];
        let recurrence = Recurrence {
            rows,
            before: chances,
            rewards: None,
            listed,
            in_decimals: false,
        };
        let score = |at: usize| {
            scores[at]
                .as_ref()
                .and_then(Value::number)
                .cloned()
                .unwrap_or(Fraction::ZERO)
        };
        let mut sheet =
            recurrence
                .sheet(Some(1))
                .summed(true, &score, self.ask.is_event().then_some(1));
        sheet.names = values.iter().map(Value::to_string).collect();
        Some(sheet)
    }
}

impl DrawsSolver {
    pub(crate) fn exercise(
        &mut self,
        draws: &Draws,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Progress<Exercise> {
        let bars = if_possible(self.bars(draws, budget))?.unwrap_or_default();
        let mut sketch = Sheet::bars(&Vec::from_iter(bars.iter().map(|it| it.chance.to_f64())));
        if let Some(sketch) = &mut sketch {
            sketch.names = bars.iter().map(|it| it.value.to_string()).collect();
        }
        let slips = if_possible(self.slips(draws, budget))?.unwrap_or_default();
        let tree = draws
            .twigs()
            .and_then(|it| Sheet::tree(&it, false, draws.ask.is_event().then_some(1)));
        let sheets = vec![
            (Form::Table, draws.table_sheet()),
            (Form::Tree, tree),
            (Form::Step, draws.step_sheet()),
            (Form::Sketch, sketch),
        ];
        Ok(Exercise::new(sheets, Showing::Position, &wanted, slips))
    }
}
