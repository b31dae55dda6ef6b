// An invite travels after the # of a link, which browsers send to no server, and so to no log.

export const inviteIn = (hash: string): string =>
  new URLSearchParams(hash.slice(1)).get("invite") ?? "";

export const invitePath = (code: string): string => `/user/register?next=/#invite=${code}`;
