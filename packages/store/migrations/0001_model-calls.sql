CREATE TABLE "legwork"."model_calls" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "legwork"."model_calls_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"sweep_id" integer,
	"attempt_id" text,
	"try_id" bigint,
	"role" text NOT NULL,
	"model" text NOT NULL,
	"reserved_usd" numeric(24, 12),
	"cost_usd" numeric(24, 12),
	"input_tokens" bigint,
	"cache_read_tokens" bigint,
	"cache_write_tokens" bigint,
	"output_tokens" bigint,
	"tool_calls" integer,
	"duration_ms" integer,
	"waited_ms" integer,
	"fault" text,
	"started_at" timestamp with time zone DEFAULT now() NOT NULL,
	"settled_at" timestamp with time zone,
	CONSTRAINT "model_calls_role" CHECK (role in ('agent', 'people', 'readers'))
);
--> statement-breakpoint
CREATE TABLE "legwork"."replies" (
	"key" text PRIMARY KEY NOT NULL,
	"model" text NOT NULL,
	"body" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "legwork"."attempts" ADD COLUMN "model" text;--> statement-breakpoint
ALTER TABLE "legwork"."attempts" ADD COLUMN "effort" text;--> statement-breakpoint
ALTER TABLE "legwork"."sweeps" ADD COLUMN "charged_usd" numeric(24, 12) DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "legwork"."tries" ADD COLUMN "unenforced" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "legwork"."tries" ADD COLUMN "used_login" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "legwork"."tries" ADD COLUMN "versions" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "legwork"."model_calls" ADD CONSTRAINT "model_calls_sweep_id_sweeps_id_fk" FOREIGN KEY ("sweep_id") REFERENCES "legwork"."sweeps"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "legwork"."model_calls" ADD CONSTRAINT "model_calls_attempt_id_attempts_id_fk" FOREIGN KEY ("attempt_id") REFERENCES "legwork"."attempts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "legwork"."model_calls" ADD CONSTRAINT "model_calls_try_id_tries_id_fk" FOREIGN KEY ("try_id") REFERENCES "legwork"."tries"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "model_calls_attempt" ON "legwork"."model_calls" USING btree ("attempt_id");--> statement-breakpoint
CREATE INDEX "model_calls_try" ON "legwork"."model_calls" USING btree ("try_id");--> statement-breakpoint
CREATE INDEX "model_calls_sweep" ON "legwork"."model_calls" USING btree ("sweep_id","settled_at");