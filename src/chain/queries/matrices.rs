//! The textbook's matrices and π, of the chain as it is given, whatever is asked.

use serde::Serialize;
use tsify::Tsify;

use super::solver::ChainSolver;
use crate::chain::model::ChainModel;
use crate::chain::statement::ChainProblem;
use crate::error::Cause;
use crate::heat::Matrix;
use crate::markov::{Label, Measure, Mixing};
use crate::number::Scaled;
use crate::work::{Budget, Progress};

/// From each transient state. Both are missing where there is none.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Absorption {
    /// The fundamental matrix N: the expected visits to each transient state.
    pub(crate) visits: Option<Matrix>,
    /// B = N R: the chance of ending in each absorbing state, if there is any.
    pub(crate) endings: Option<Matrix>,
}

/// The measure whose values are the column of a state.
type Column = fn(Label) -> Measure;

impl ChainSolver {
    pub(crate) fn matrix(
        &mut self,
        problem: &ChainProblem,
        is_power: bool,
        budget: &mut Budget,
    ) -> Progress<Matrix> {
        let model = problem.model.unstopped();
        let (states, k) = (
            Vec::from_iter(0..model.count()),
            if is_power { problem.steps() } else { Some(1) },
        );
        let mut exact = None;
        if is_power {
            exact = self.exactly(&model, (&states, &states), Measure::Chance, k, budget)?;
        }
        let rows = self.chain(&model).power(k, budget)?;
        let matrix = Matrix::new(states.clone(), states, &|from, to| rows[from][to]);
        Ok(match is_power {
            true => Matrix {
                fractions: exact,
                ..matrix
            },
            false => matrix.with_fractions(&model, &|from| model.rows[from].is_in_decimals()),
        })
    }

    pub(crate) fn mixing(
        &mut self,
        problem: &ChainProblem,
        budget: &mut Budget,
    ) -> Progress<Mixing> {
        let (model, k) = (problem.model.unstopped(), problem.k.ok_or(Cause::NoSteps)?);
        let (origin, lead) = model.origin();
        let shares = Vec::from_iter(
            (0..model.count()).map(|it| (Measure::Chance(Label::State(it)), origin)),
        );
        let fractions = self.short(&model, &shares, None, budget)?;
        let mut mixing = self
            .chain(&model)
            .mixing(Label::State(origin), k + lead, budget)?;
        mixing.distances.0.drain(..lead);
        mixing.fractions = fractions;
        Ok(mixing)
    }

    pub(crate) fn absorption(
        &mut self,
        problem: &ChainProblem,
        budget: &mut Budget,
    ) -> Progress<Absorption> {
        let model = problem.model.unstopped();
        let classes = &self.chain(&model).end()?.classes;
        let transient =
            Vec::from_iter((0..model.count()).filter(|&it| !classes.around(it).is_closed));
        let absorbing = Vec::from_iter((0..model.count()).filter(|&it| model.is_absorbing(it)));
        Ok(Absorption {
            visits: self.in_the_end(&model, (&transient, &transient), Measure::Total, budget)?,
            endings: self.in_the_end(&model, (&transient, &absorbing), Measure::Chance, budget)?,
        })
    }

    fn in_the_end(
        &mut self,
        model: &ChainModel,
        (rows, columns): (&[usize], &[usize]),
        column: Column,
        budget: &mut Budget,
    ) -> Progress<Option<Matrix>> {
        if rows.is_empty() || columns.is_empty() {
            return Ok(None);
        }
        let fractions = self.exactly(model, (rows, columns), column, None, budget)?;
        let (chain, key, blank) = (self.chain(model), columns.to_vec(), Vec::<Vec<Scaled>>::new);
        for done in chain.caches.among(0, 2, key.clone(), blank).len()..columns.len() {
            let values = chain.values(column(Label::State(columns[done])), None, budget)?;
            let values = (0..model.count()).map(|it| values.at(it)).collect();
            chain.caches.among(0, 2, key.clone(), blank).push(values);
            budget.spend(
                50 * model.count().pow(2) as u64,
                done as u64,
                columns.len() as u64,
            )?;
        }
        let known = chain.caches.among(0, 2, key, blank);
        let entry = |from: usize, to| known[columns.partition_point(|&it| it < to)][from];
        Ok(Some(Matrix {
            fractions,
            ..Matrix::new(rows.to_vec(), columns.to_vec(), &entry)
        }))
    }

    fn exactly(
        &mut self,
        model: &ChainModel,
        (rows, columns): (&[usize], &[usize]),
        column: Column,
        k: Option<usize>,
        budget: &mut Budget,
    ) -> Progress<Option<Vec<Vec<String>>>> {
        let down = |&to| {
            rows.iter()
                .map(move |&from| (column(Label::State(to)), from))
        };
        let by_columns = self.short(
            model,
            &Vec::from_iter(columns.iter().flat_map(down)),
            k,
            budget,
        )?;
        Ok(by_columns.map(|all| {
            let row = |from| all.iter().skip(from).step_by(rows.len()).cloned().collect();
            (0..rows.len()).map(row).collect()
        }))
    }
}
