"""The lesson, script, aid, answers, hints, score sheet and card lists of Crossroads."""
