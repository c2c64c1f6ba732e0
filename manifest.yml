# Creates the Slack app. docs/slack.md has the steps, and the two changes for HTTP delivery.
display_information:
  name: Firstlight
  description: Finds the root cause of an incident, and remembers what fixed it.
  background_color: "#1f2a44"
features:
  bot_user:
    display_name: Firstlight
    always_online: false
  app_home:
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
oauth_config:
  scopes:
    bot:
      - app_mentions:read
      - channels:history
      - channels:read
      - chat:write
      - files:read
      - files:write
      - groups:history
      - groups:read
      - im:history
      - reactions:read
      - users:read
settings:
  event_subscriptions:
    bot_events:
      - app_mention
      - message.channels
      - message.groups
      - message.im
      - reaction_added
      - reaction_removed
  interactivity:
    is_enabled: true
  socket_mode_enabled: true
  org_deploy_enabled: false
  token_rotation_enabled: false
