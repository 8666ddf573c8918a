"""The games as learning environments, under the standard rules only.

`pettingzoo` and `openspiel` each need the extra of that name. The functions here need none.
"""

from stonetable.envs.encoding import action_mask, action_of, move_of, observation

__all__ = ["action_mask", "action_of", "move_of", "observation"]
