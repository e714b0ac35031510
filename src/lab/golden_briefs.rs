//! The briefs and replies that an edition is frozen with. Between them they use every part of the format.

use crate::bots::Bot;
use crate::content::{Choice, Content, Edit, Name};
use crate::rules::{Mode, Silence};
use crate::run::{
    Answer, Asking, Baseline, Brief, Exhibit, Form, Liberty, Link, Occasion, Origin, Question, Reply, Run, Seed,
};
use serde_json::{Value, json};
use std::sync::Arc;

fn playtest() -> Brief {
    let forms =
        [(Form::Choice, vec!["네", "아니요", "Maybe"]), (Form::Scale, vec!["쉬움", "어려움"]), (Form::Text, vec![])];
    let moments = Occasion::ALL.iter().filter(|&&at| at != Occasion::Stop).zip(forms.iter().cycle());
    let question = |(&at, (kind, options)): (&Occasion, &(Form, Vec<&str>))| Question {
        id: at.word().into(),
        at,
        kind: *kind,
        text: format!("어땠나요? ({})", at.word()),
        options: options.iter().map(ToString::to_string).collect(),
        shows: None,
    };
    let (title, text) = ("보스 테스트".into(), "Two lines,\n<b>as text</b> 🙂".into());
    Brief {
        title,
        text,
        fresh_seed: true,
        allow: Liberty::ALL.into(),
        questions: moments.map(question).collect(),
        baseline: None,
    }
}

fn answered(mut run: Run) -> Run {
    let Some(brief) = run.feedback.brief.clone() else { return run };
    let answer = |(index, question): (u8, &Question)| Answer {
        asking: Asking::ALL[usize::from(index) % Asking::ALL.len()],
        pick: index.checked_rem(question.picks()),
        text: if matches!(question.kind, Form::Text | Form::Verdict) { "=글쎄요, 漢字 🙂" } else { "" }.into(),
    };
    run.feedback.reply =
        Some(Reply {
            name: "김민지".into(), attempt: 2, answers: (0..).zip(&brief.questions).map(answer).collect()
        });
    run
}

/// A playtest, a review and the tour on edited tables, each as an invitation and then as a reply.
pub fn golden_briefs(content: &Arc<Content>) -> Option<Vec<Link>> {
    let (monster, [table, column]) =
        (content.monsters.rows().first()?, ["monsters", "hp"].map(|name| Name::from(name).unwrap_or_default()));
    let edited =
        content.edited(&[Edit::Set { table, row: monster.id, column, value: (monster.hp + 1).to_string() }]).ok()?;
    let (bot, ruin) = (Bot::best(&edited), Run::new(edited, Origin::new(Seed::Number(1), Mode::Ruin)).ok()?);
    let stops = [
        Exhibit::Change { table, row: monster.id, effect: Some((-125, 31)) },
        Exhibit::Change { table, row: Name::new(), effect: None },
        Exhibit::Moment(ruin.link().to_string()),
    ];
    let questions =
        (1..).zip(stops).map(|(id, shows): (u8, _)| Question::stop(id.to_string(), "이유".into(), shows)).collect();
    let baseline = Some(Baseline { edition: 1, bot: content.bots.rows().first()?.id });
    let mut links = Vec::new();
    for brief in
        [playtest(), Brief { title: "Build 12".into(), questions, baseline, ..Brief::default() }, Brief::tour()]
    {
        let mut run = ruin.invitation(brief.clone()).ok()?;
        links.push(run.link());
        if !brief.is_review() {
            bot.finish(&mut run, &mut Silence, |_, _| {});
        }
        run.feedback.brief = Some(brief.without_moments().into());
        links.push(answered(run).link());
    }
    Some(links)
}

/// What a link with a brief must go on reading as.
pub fn as_read(link: &Link) -> Value {
    let answers = link.reply().map(|reply| {
        let each = reply.answers.iter().map(|answer| json!([answer.asking.word(), answer.pick, answer.text]));
        json!({ "name": reply.name, "attempt": reply.attempt, "answers": each.collect::<Value>() })
    });
    json!({ "link": link.to_string(), "id": link.brief_id(), "brief": link.brief(), "reply": answers })
}
