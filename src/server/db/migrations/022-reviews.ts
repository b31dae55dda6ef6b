import type { Migration } from "./tools.ts";

/** What each assigned puzzle's review found. Those that are finished already wait for theirs. */
export const reviews: Migration = () => `
  alter table assignment_work add column review text;
  update assignment_work set review = '[]' where finished_at is not null
    and assignment_id in (select id from assignments where type <> 'sudoku');
  create index assignment_work_unreviewed on assignment_work (assignment_id, review, finished_at)
    where finished_at is not null and review is null
`;
