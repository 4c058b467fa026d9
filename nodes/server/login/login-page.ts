import express, { type Request, type Response, type Router } from 'express';
import type { Verdict } from './guesses.js';
import { NO_COOKIE, type Logins } from './logins.js';

export const LOGIN_PROBLEMS = {
  wrong: { status: 401, text: 'That is not the password.' },
  'too many': { status: 429, text: 'Too many guesses. Wait a minute.' },
} satisfies Partial<Record<Verdict, object>>;

const LOGOUT_NOT_STORED =
  'You are logged out, but the data folder cannot be written. If it takes a restart to mend the disk, set a new password then, so that no copy of your login works again.';

/** With no action, the form posts to the page's own address, `next` included. */
function page(problem = '', action = ''): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Arduino arcade</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
  body { display: grid; place-content: center; min-height: 90vh; font: 18px/1.5 system-ui, sans-serif; color-scheme: dark; color: #e8edf4; background: #0f151d }
  input, button { display: block; box-sizing: border-box; width: 100%; margin: 8px 0; padding: 10px; font: inherit }
  p { max-width: 20em; color: #ff9b92 } a { color: #9ec5ff }
</style>
<form method="post"${action && ` action="${action}"`}><h1>Arduino arcade</h1>
<label>Password, to play and to edit<input name="password" type="password" autofocus required></label>
<button>Log in</button><p role="alert">${problem}</p><a href="/dashboard">Just watch</a></form></html>`;
}

/** The page to go back to, if it is one of our own. Browsers read `//host` and `/\host` as another site. */
function nextPage({ query: { next } }: Request): string | undefined {
  return typeof next === 'string' && /^\/(?![/\\])[!-~]*$/.test(next) ? next : undefined;
}

async function logIn(logins: Logins, request: Request, response: Response): Promise<void> {
  const { password } = request.body as Record<string, unknown>;
  const verdict = await logins.check(request, typeof password === 'string' ? password : '');
  if (verdict === 'right')
    response.setHeader('Set-Cookie', logins.logIn(request)).redirect(303, nextPage(request) ?? '/');
  else response.status(LOGIN_PROBLEMS[verdict].status).send(page(LOGIN_PROBLEMS[verdict].text));
}

function logOut(logins: Logins, request: Request, response: Response): void {
  response.setHeader('Set-Cookie', NO_COOKIE);
  try {
    logins.logOut(request);
    response.redirect(303, nextPage(request) ?? '/login');
  } catch {
    response.status(500).send(page(LOGOUT_NOT_STORED, '/login'));
  }
}

export function loginPage(logins: Logins): Router {
  return express
    .Router()
    .get('/login', (request, response) => {
      // The password may have been given in another tab meanwhile.
      const next = logins.isLoggedIn(request) && nextPage(request);
      if (next) response.redirect(303, next);
      else response.send(page());
    })
    .post('/login', express.urlencoded({ extended: false, limit: '2kb' }), (request, response, next) => {
      logIn(logins, request, response).catch(next);
    })
    .get('/arcade/logged-in', (request, response) =>
      response.sendStatus(logins.isLoggedIn(request) ? 204 : 401),
    )
    .post('/arcade/logout', (request, response) => logOut(logins, request, response));
}
