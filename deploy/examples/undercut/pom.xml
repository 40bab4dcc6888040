<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.example</groupId>
  <artifactId>undercut</artifactId>
  <version>1.0</version>
  <description>A plug-in for turnlog. It is built against the installation that TURNLOG_HOME names.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <turnlog.lib>${env.TURNLOG_HOME}/lib</turnlog.lib>
    <turnlog.version>0.1.0</turnlog.version>
  </properties>

  <dependencies>
    <!-- This jar's manifest names all the others. -->
    <dependency>
      <groupId>dev.turnlog</groupId>
      <artifactId>turnlog</artifactId>
      <version>${turnlog.version}</version>
      <scope>system</scope>
      <systemPath>${turnlog.lib}/turnlog.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <!-- Without a version in its name, a new jar takes the old one's place. -->
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <groupId>org.apache.avro</groupId>
        <artifactId>avro-maven-plugin</artifactId>
        <version>1.12.2</version>
        <executions>
          <execution>
            <goals>
              <goal>idl</goal>
            </goals>
            <configuration>
              <!-- turnlog's templates make immutable records, each with its codec. -->
              <templateDirectory>/dev/turnlog/schemas/templates/</templateDirectory>
            </configuration>
          </execution>
        </executions>
        <dependencies>
          <dependency>
            <groupId>dev.turnlog</groupId>
            <artifactId>turnlog-schemas</artifactId>
            <version>${turnlog.version}</version>
            <scope>system</scope>
            <systemPath>${turnlog.lib}/turnlog-schemas-${turnlog.version}.jar</systemPath>
          </dependency>
        </dependencies>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.0</version>
        <configuration>
          <!-- Avro also writes out the imported records, which turnlog has already. -->
          <excludes>
            <exclude>dev/turnlog/**</exclude>
          </excludes>
          <implicit>none</implicit>
          <proc>none</proc>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.3</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
      </plugin>
    </plugins>
  </build>
</project>
