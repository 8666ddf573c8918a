"""The old name of `TaskQueue`, until the app imports the new one."""

from stonetable.server.task_queue import TaskQueue

Thinkers = TaskQueue
