CREATE TABLE "legwork"."grade_splits" (
	"grade_id" bigint NOT NULL,
	"split_id" text NOT NULL,
	"state" text NOT NULL,
	"stake" double precision NOT NULL,
	"answers" text NOT NULL,
	CONSTRAINT "grade_splits_grade_id_split_id_pk" PRIMARY KEY("grade_id","split_id")
);
--> statement-breakpoint
CREATE TABLE "legwork"."rulings" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "legwork"."rulings_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"split_id" text NOT NULL,
	"verdict" text NOT NULL,
	"quotation" text,
	"reason" text NOT NULL,
	"author" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "rulings_verdict" CHECK (verdict in ('yes', 'no'))
);
--> statement-breakpoint
CREATE TABLE "legwork"."splits" (
	"id" text PRIMARY KEY NOT NULL,
	"task" text NOT NULL,
	"question_id" text NOT NULL,
	"kind" text NOT NULL,
	"question" text NOT NULL,
	"text" text NOT NULL,
	"record" text
);
--> statement-breakpoint
ALTER TABLE "legwork"."grades" ALTER COLUMN "reward" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "legwork"."grades" ADD COLUMN "reward_low" double precision;--> statement-breakpoint
ALTER TABLE "legwork"."grades" ADD COLUMN "reward_high" double precision;--> statement-breakpoint
ALTER TABLE "legwork"."grade_splits" ADD CONSTRAINT "grade_splits_grade_id_grades_id_fk" FOREIGN KEY ("grade_id") REFERENCES "legwork"."grades"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "legwork"."grade_splits" ADD CONSTRAINT "grade_splits_split_id_splits_id_fk" FOREIGN KEY ("split_id") REFERENCES "legwork"."splits"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "legwork"."rulings" ADD CONSTRAINT "rulings_split_id_splits_id_fk" FOREIGN KEY ("split_id") REFERENCES "legwork"."splits"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "grade_splits_split" ON "legwork"."grade_splits" USING btree ("split_id");--> statement-breakpoint
CREATE INDEX "rulings_split" ON "legwork"."rulings" USING btree ("split_id");