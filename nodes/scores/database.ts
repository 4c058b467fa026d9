import { mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Database from 'libsql';
import { APPLICATION_ID, MIGRATIONS } from './schema.js';

const LOCK_WAIT_MS = 2000;

/** The scores file, at the present version. */
export class ScoresDatabase {
  private readonly sqlite: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();

  /** Nothing is written before the file is known to be ours, of a known version and, if `checks`, sound. */
  constructor(
    private readonly file: string,
    { checks = true, migrations = MIGRATIONS } = {},
  ) {
    this.sqlite = new Database(file);
    try {
      this.sqlite.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`);
      const version = this.pragma('user_version') as number;
      const isEmpty = version === 0 && this.rows('SELECT 1 FROM sqlite_schema').length === 0;
      if (!isEmpty && this.pragma('application_id') !== APPLICATION_ID)
        throw new Error("is not an arcade's file, and is left as it is");
      if (version > migrations.length)
        throw new Error('is from a newer arcade, and is left as it is; upgrade this one');
      if (checks && this.pragma('quick_check(1)') !== 'ok') throw new Error('malformed');

      // FULL syncs the log at each commit, so a game that was saved survives a power cut.
      this.sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
      if (version < migrations.length) this.migrate(version, migrations);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  rows<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.statement(sql).all(values) as Row[];
  }

  iterate<Row>(sql: string): Iterable<Row> {
    return this.statement(sql).iterate() as Iterable<Row>;
  }

  run(sql: string, ...values: unknown[]): Database.RunResult {
    return this.statement(sql).run(values);
  }

  transaction<Value>(action: () => Value): Value {
    this.sqlite.exec('BEGIN IMMEDIATE');
    try {
      const value = action();
      this.sqlite.exec('COMMIT');
      return value;
    } finally {
      // The binding's own helper rolls back twice on a full disk, and reports that in place of the cause.
      if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
    }
  }

  /** Returns the name of the copy. */
  backUp(): string {
    const folder = join(dirname(this.file), 'backups');
    const copy = join(folder, `scores-${new Date().toISOString().replaceAll(':', '-')}.sqlite`);
    mkdirSync(folder, { recursive: true });
    this.run('VACUUM INTO ?', copy);
    return join('backups', basename(copy));
  }

  /** Moves the log into the file, so that the file alone is all the scores. */
  checkpoint(): void {
    this.pragma('wal_checkpoint(TRUNCATE)');
  }

  close(): void {
    this.sqlite.close();
  }

  private migrate(from: number, migrations: string[]): void {
    if (from > 0) this.backUp();
    this.transaction(() => {
      for (const migration of migrations.slice(this.pragma('user_version') as number))
        this.sqlite.exec(migration);
      this.sqlite.exec(
        `PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}`,
      );
    });
  }

  private pragma(name: string): unknown {
    return Object.values(this.rows<object>(`PRAGMA ${name}`)[0] ?? {})[0];
  }

  private statement(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
