# Each stage as its own service. Put BUGLINE_API_TOKEN, and Jira's variables if you have them, in .env, then:
#   docker compose up --build --scale planning=3
name: bugline

x-settings: &settings
  BUGLINE_KAFKA_BOOTSTRAP: kafka:9092
  BUGLINE_SCHEMA_REGISTRY_URL: http://registry:8081
  BUGLINE_JIRA_URL: ${BUGLINE_JIRA_URL:-}
  BUGLINE_JIRA_PROJECT: ${BUGLINE_JIRA_PROJECT:-}

x-stage: &stage
  build:
    context: .
    dockerfile: infra/Dockerfile
  restart: unless-stopped
  stop_grace_period: 40s
  environment: *settings
  depends_on:
    registry:
      condition: service_healthy
  healthcheck:
    test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/8417 && printf 'GET /readyz HTTP/1.0\\r\\n\\r\\n' >&3 && grep -q ' 200 ' <&3"]
    interval: 15s
    start_period: 60s

services:
  # Kafka and the registry ask for no password, so they publish no port: only these services can reach them.
  kafka:
    image: apache/kafka:4.1.0
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker
      KAFKA_LISTENERS: PLAINTEXT://:9092
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 2@controller:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: 1
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_TRANSACTION_ABORT_TIMED_OUT_TRANSACTION_CLEANUP_INTERVAL_MS: 1000
    volumes: [kafka:/var/lib/kafka/data]
    depends_on: [controller]
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-broker-api-versions.sh, --bootstrap-server, "kafka:9092"]
      interval: 15s
      timeout: 15s
      retries: 10

  controller:
    image: apache/kafka:4.1.0
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 2
      KAFKA_PROCESS_ROLES: controller
      KAFKA_LISTENERS: CONTROLLER://:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 2@controller:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: [controller:/var/lib/kafka/data]

  registry:
    image: confluentinc/cp-schema-registry:8.0.0
    restart: unless-stopped
    environment:
      SCHEMA_REGISTRY_HOST_NAME: registry
      SCHEMA_REGISTRY_LISTENERS: http://0.0.0.0:8081
      SCHEMA_REGISTRY_KAFKASTORE_BOOTSTRAP_SERVERS: PLAINTEXT://kafka:9092
      SCHEMA_REGISTRY_SCHEMA_COMPATIBILITY_LEVEL: full_transitive
    depends_on:
      kafka:
        condition: service_healthy
    healthcheck:
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/8081"]
      interval: 5s
      retries: 30

  console:
    <<: *stage
    command: [run, console]
    ports: ["127.0.0.1:8417:8417"]
    environment:
      <<: *settings
      BUGLINE_API_TOKEN: ${BUGLINE_API_TOKEN:?set it to a long random text}
      BUGLINE_WEBHOOKS_GITHUB_SECRET: ${BUGLINE_WEBHOOKS_GITHUB_SECRET:-}
      BUGLINE_WEBHOOKS_SENTRY_SECRET: ${BUGLINE_WEBHOOKS_SENTRY_SECRET:-}
      BUGLINE_REPOSITORIES: ${BUGLINE_REPOSITORIES:-}

  intake:
    <<: *stage
    command: [run, intake]
    environment: &with-repositories
      <<: *settings
      BUGLINE_REPOSITORIES: ${BUGLINE_REPOSITORIES:-}

  codebase-analysis:
    <<: *stage
    command: [run, codebase-analysis]
    environment: *with-repositories

  duplicate-check:
    <<: *stage
    command: [run, duplicate-check]

  planning:
    <<: *stage
    command: [run, planning]

  formatting:
    <<: *stage
    command: [run, formatting]

  jira-publishing:
    <<: *stage
    command: [run, jira-publishing]
    environment:
      <<: *settings
      BUGLINE_JIRA_USER: ${BUGLINE_JIRA_USER:-}
      BUGLINE_JIRA_TOKEN: ${BUGLINE_JIRA_TOKEN:-}

  fallback-drafts:
    <<: *stage
    command: [run, fallback-drafts]
    volumes: [drafts:/drafts]

volumes:
  controller:
  drafts:
  kafka:
