import express, { type Request, type Response, type Router } from 'express';
import type { Logins, Verdict } from './logins.js';

export const LOGIN_PROBLEMS = {
  wrong: { status: 401, text: 'That is not the password.' },
  'too many': { status: 429, text: 'Too many guesses. Wait a minute.' },
} satisfies Partial<Record<Verdict, object>>;

/** With no action, the form posts to the page's own address, `next` included. */
function page(problem = ''): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Arduino arcade</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
  body { display: grid; place-content: center; min-height: 90vh; font: 18px/1.5 system-ui, sans-serif; color-scheme: dark; color: #e8edf4; background: #0f151d }
  input, button { display: block; box-sizing: border-box; width: 100%; margin: 8px 0; padding: 10px; font: inherit }
  p { color: #ff9b92 } a { color: #9ec5ff }
</style>
<form method="post"><h1>Arduino arcade</h1>
<label>Password, to play and to edit<input name="password" type="password" autofocus required></label>
<button>Log in</button><p role="alert">${problem}</p><a href="/dashboard">Just watch</a></form></html>`;
}

async function logIn(logins: Logins, request: Request, response: Response): Promise<void> {
  const { password } = request.body as Record<string, unknown>;
  const verdict = await logins.check(request, typeof password === 'string' ? password : '');
  if (verdict !== 'right') {
    response.status(LOGIN_PROBLEMS[verdict].status).send(page(LOGIN_PROBLEMS[verdict].text));
    return;
  }
  const { next } = request.query;
  const isOwnPage = typeof next === 'string' && /^(\/[\w-]+)+$/.test(next);
  response.setHeader('Set-Cookie', logins.cookieFor(request)).redirect(303, isOwnPage ? next : '/');
}

export function loginPage(logins: Logins): Router {
  return express
    .Router()
    .get('/login', (_request, response) => response.send(page()))
    .post('/login', express.urlencoded({ extended: false, limit: '2kb' }), (request, response, next) => {
      logIn(logins, request, response).catch(next);
    });
}
