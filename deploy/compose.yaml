# A cluster to try on one machine: TURNLOG_TOKEN=... docker compose -f deploy/compose.yaml up
# KAFKA_IMAGE, REGISTRY_IMAGE, BUILD_BASE and RUN_BASE name other images than the usual ones.
# Its lone broker is not fit for real games: see docs/operations.md.
name: turnlog

x-node: &node
  image: turnlog:0.1.0
  restart: unless-stopped
  stop_grace_period: 45s
  environment:
    TURNLOG_TOKEN: ${TURNLOG_TOKEN:?set TURNLOG_TOKEN to a long random secret}
  depends_on:
    registry:
      condition: service_healthy

services:
  kafka:
    image: ${KAFKA_IMAGE:-apache/kafka:4.2.0}
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      # A lone broker has no replica to fall back on, so it must sync before it acknowledges.
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: 1
      KAFKA_TRANSACTION_ABORT_TIMED_OUT_TRANSACTION_CLEANUP_INTERVAL_MS: 1000
    volumes: ["kafka:/var/lib/kafka/data"]
    healthcheck:
      test: /opt/kafka/bin/kafka-topics.sh --bootstrap-server kafka:9092 --list
      interval: 10s
      retries: 12

  registry:
    image: ${REGISTRY_IMAGE:-confluentinc/cp-schema-registry:7.9.0}
    restart: unless-stopped
    environment:
      SCHEMA_REGISTRY_HOST_NAME: registry
      SCHEMA_REGISTRY_KAFKASTORE_BOOTSTRAP_SERVERS: kafka:9092
      SCHEMA_REGISTRY_LISTENERS: http://0.0.0.0:8081
    depends_on:
      kafka:
        condition: service_healthy
    healthcheck:
      test: curl -fs http://localhost:8081/subjects
      interval: 5s
      retries: 24

  node1:
    <<: *node
    build: {context: .., dockerfile: deploy/Dockerfile, args: [BUILD_BASE, RUN_BASE]}
    command: serve --data /data --bind 0.0.0.0 --advertise node1:8080 --kafka kafka:9092 --registry http://registry:8081
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["node1:/data"]

  node2:
    <<: *node
    pull_policy: never
    # The first node makes the topics and registers the schemas.
    depends_on:
      node1:
        condition: service_healthy
    command: serve --data /data --bind 0.0.0.0 --advertise node2:8080 --kafka kafka:9092 --registry http://registry:8081
    ports: ["127.0.0.1:8081:8080"]
    volumes: ["node2:/data"]

volumes:
  kafka:
  node1:
  node2:
