CREATE TABLE `__new_campaign_recipients` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`campaign_id` integer NOT NULL,
	`email` text NOT NULL,
	`status` text DEFAULT 'waiting' NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`next_attempt_at` integer NOT NULL,
	`reason` text,
	`refusal_code` text,
	`open_refusal` text
);
--> statement-breakpoint
INSERT INTO `__new_campaign_recipients`("id", "campaign_id", "email", "status", "attempts", "next_attempt_at", "reason", "refusal_code", "open_refusal") SELECT "id", "campaign_id", "email", "status", "attempts", "next_attempt_at", "reason", "refusal_code", "open_refusal" FROM `campaign_recipients`;--> statement-breakpoint
DROP TABLE `campaign_recipients`;--> statement-breakpoint
ALTER TABLE `__new_campaign_recipients` RENAME TO `campaign_recipients`;--> statement-breakpoint
CREATE INDEX `campaign_recipients_due` ON `campaign_recipients` (`campaign_id`,`status`,`next_attempt_at`);--> statement-breakpoint
CREATE INDEX `campaign_recipients_email` ON `campaign_recipients` (`email`);--> statement-breakpoint
CREATE INDEX `campaign_recipients_open` ON `campaign_recipients` (`campaign_id`) WHERE open_refusal IS NOT NULL;--> statement-breakpoint
ALTER TABLE `campaigns` ADD `pending_readers` text;