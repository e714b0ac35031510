//! A brief and its reply, as the last part of a payload.

use super::wire::{Reader, Writer};
use crate::content::Choice;
use crate::run::{Answer, Baseline, Brief, Exhibit, MAX_OPTIONS, MAX_QUESTIONS, Question, Reply};

fn write_choice<T: Choice + PartialEq>(choice: T, writer: &mut Writer) {
    writer.number(T::ALL.iter().position(|known| *known == choice).unwrap_or(0) as u64);
}

fn read_choice<T: Choice>(reader: &mut Reader) -> Option<T> {
    T::ALL.get(reader.number::<usize>()?).copied()
}

fn write_question(question: &Question, writer: &mut Writer) {
    writer.prose(&question.id);
    write_choice(question.at, writer);
    write_choice(question.kind, writer);
    writer.prose(&question.text);
    writer.section(|writer| question.options.iter().for_each(|option| writer.prose(option)));
    match &question.shows {
        None => writer.number(0u8),
        Some(Exhibit::Change { table, row, effect }) => {
            writer.number(1u8);
            [table, row].into_iter().for_each(|name| writer.text(name));
            writer.section(|writer| {
                effect
                    .iter()
                    .flat_map(|&(points, margin)| [points.cast_unsigned(), margin])
                    .for_each(|part| writer.number(part));
            });
        }
        Some(Exhibit::Moment(link)) => {
            writer.number(2u8);
            writer.text(link);
        }
        Some(Exhibit::Sight(sight)) => {
            writer.number(3u8);
            write_choice(*sight, writer);
        }
    }
}

fn read_question(reader: &mut Reader) -> Option<Question> {
    let (id, at, kind, text) = (reader.prose()?, read_choice(reader)?, read_choice(reader)?, reader.prose()?);
    let options = reader.section(MAX_OPTIONS, Reader::prose)?;
    let shows = match reader.number::<u8>()? {
        0 => None,
        1 => Some(Exhibit::Change {
            table: reader.text()?.parse().ok()?,
            row: reader.text()?.parse().ok()?,
            effect: reader.section(1, |reader| Some((reader.number::<u16>()?.cast_signed(), reader.number()?)))?.pop(),
        }),
        2 => Some(Exhibit::Moment(reader.text()?)),
        3 => Some(Exhibit::Sight(read_choice(reader)?)),
        _ => return None,
    };
    Some(Question { id, at, kind, text, options, shows })
}

pub fn write_brief(brief: &Brief, reply: Option<&Reply>, writer: &mut Writer) {
    [&brief.title, &brief.text].into_iter().for_each(|text| writer.prose(text));
    writer.number(brief.fresh_seed);
    writer.section(|writer| brief.allow.iter().for_each(|&liberty| write_choice(liberty, writer)));
    writer.section(|writer| brief.questions.iter().for_each(|question| write_question(question, writer)));
    writer.section(|writer| {
        if let Some(Baseline { edition, bot }) = brief.baseline {
            writer.number(edition);
            writer.text(&bot);
        }
    });
    writer.section(|writer| reply.into_iter().for_each(|reply| write_reply(reply, writer)));
}

pub fn read_brief(reader: &mut Reader) -> Option<(Brief, Option<Reply>)> {
    let baseline =
        |reader: &mut Reader| Some(Baseline { edition: reader.number()?, bot: reader.text()?.parse().ok()? });
    let brief = Brief {
        title: reader.prose()?,
        text: reader.prose()?,
        fresh_seed: reader.number::<u8>()? > 0,
        allow: reader.section(MAX_QUESTIONS, read_choice)?,
        questions: reader.section(MAX_QUESTIONS, read_question)?,
        baseline: reader.section(1, baseline)?.pop(),
    };
    Some((brief, reader.section(1, read_reply)?.pop()))
}

fn write_reply(reply: &Reply, writer: &mut Writer) {
    writer.prose(&reply.name);
    writer.number(reply.attempt);
    writer.section(|writer| {
        for Answer { asking, pick, text } in &reply.answers {
            write_choice(*asking, writer);
            writer.number(pick.map_or(0, |pick| u16::from(pick) + 1));
            writer.prose(text);
        }
    });
}

fn read_reply(reader: &mut Reader) -> Option<Reply> {
    let answer = |reader: &mut Reader| {
        Some(Answer {
            asking: read_choice(reader)?,
            pick: reader.number::<u8>()?.checked_sub(1),
            text: reader.prose()?,
        })
    };
    Some(Reply { name: reader.prose()?, attempt: reader.number()?, answers: reader.section(MAX_QUESTIONS, answer)? })
}
