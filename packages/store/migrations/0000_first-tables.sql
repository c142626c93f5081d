CREATE SCHEMA IF NOT EXISTS "legwork";
--> statement-breakpoint
CREATE TABLE "legwork"."attempts" (
	"id" text PRIMARY KEY NOT NULL,
	"sweep_id" integer,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "legwork"."attempts_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"task" text NOT NULL,
	"revision" integer NOT NULL,
	"fingerprint" text,
	"version" text NOT NULL,
	"seed" text NOT NULL,
	"agent" text NOT NULL,
	"harness" text NOT NULL,
	"repeat" integer NOT NULL,
	"people" text NOT NULL,
	"sandbox" text NOT NULL,
	"network" text NOT NULL,
	"status" text DEFAULT 'queued' NOT NULL,
	"fault" text,
	"grade_id" bigint,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "attempts_cell" UNIQUE("sweep_id","task","version","seed","agent","repeat"),
	CONSTRAINT "attempts_status" CHECK (status in ('queued', 'running', 'ungraded', 'awaiting-ruling', 'graded', 'failed')),
	CONSTRAINT "attempts_graded" CHECK (status <> 'graded' or grade_id is not null)
);
--> statement-breakpoint
CREATE TABLE "legwork"."deliverables" (
	"try_id" bigint PRIMARY KEY NOT NULL,
	"text" text,
	"note" text
);
--> statement-breakpoint
CREATE TABLE "legwork"."events" (
	"try_id" bigint NOT NULL,
	"seq" integer NOT NULL,
	"body" text NOT NULL,
	CONSTRAINT "events_try_id_seq_pk" PRIMARY KEY("try_id","seq")
);
--> statement-breakpoint
CREATE TABLE "legwork"."grades" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "legwork"."grades_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"try_id" bigint NOT NULL,
	"reward" double precision NOT NULL,
	"readers" text[] NOT NULL,
	"request_hash" text NOT NULL,
	"checks_hash" text NOT NULL,
	"body" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "grades_reward" CHECK (reward between 0 and 1)
);
--> statement-breakpoint
CREATE TABLE "legwork"."plays" (
	"attempt_id" text PRIMARY KEY NOT NULL,
	"task_source" text NOT NULL,
	"workspace" text NOT NULL,
	"host_file" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "legwork"."sweeps" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "legwork"."sweeps_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"settings" jsonb NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"last_run_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "sweeps_name_unique" UNIQUE("name")
);
--> statement-breakpoint
CREATE TABLE "legwork"."transcripts" (
	"try_id" bigint PRIMARY KEY NOT NULL,
	"format" text NOT NULL,
	"body" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "legwork"."tries" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "legwork"."tries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"attempt_id" text NOT NULL,
	"number" integer NOT NULL,
	"worker" text NOT NULL,
	"outcome" text,
	"reason" text,
	"started_at" timestamp with time zone DEFAULT now() NOT NULL,
	"ended_at" timestamp with time zone,
	CONSTRAINT "tries_number" UNIQUE("attempt_id","number"),
	CONSTRAINT "tries_outcome" CHECK (outcome in ('sealed', 'fault', 'interrupted', 'lost'))
);
--> statement-breakpoint
ALTER TABLE "legwork"."attempts" ADD CONSTRAINT "attempts_sweep_id_sweeps_id_fk" FOREIGN KEY ("sweep_id") REFERENCES "legwork"."sweeps"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "legwork"."attempts" ADD CONSTRAINT "attempts_grade_id_grades_id_fk" FOREIGN KEY ("grade_id") REFERENCES "legwork"."grades"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "legwork"."deliverables" ADD CONSTRAINT "deliverables_try_id_tries_id_fk" FOREIGN KEY ("try_id") REFERENCES "legwork"."tries"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "legwork"."events" ADD CONSTRAINT "events_try_id_tries_id_fk" FOREIGN KEY ("try_id") REFERENCES "legwork"."tries"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "legwork"."grades" ADD CONSTRAINT "grades_try_id_tries_id_fk" FOREIGN KEY ("try_id") REFERENCES "legwork"."tries"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "legwork"."plays" ADD CONSTRAINT "plays_attempt_id_attempts_id_fk" FOREIGN KEY ("attempt_id") REFERENCES "legwork"."attempts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "legwork"."transcripts" ADD CONSTRAINT "transcripts_try_id_tries_id_fk" FOREIGN KEY ("try_id") REFERENCES "legwork"."tries"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "legwork"."tries" ADD CONSTRAINT "tries_attempt_id_attempts_id_fk" FOREIGN KEY ("attempt_id") REFERENCES "legwork"."attempts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "attempts_grade" ON "legwork"."attempts" USING btree ("grade_id");--> statement-breakpoint
CREATE INDEX "grades_try" ON "legwork"."grades" USING btree ("try_id");--> statement-breakpoint
CREATE UNIQUE INDEX "tries_one_result" ON "legwork"."tries" USING btree ("attempt_id") WHERE outcome is null or outcome = 'sealed';