package dev.protontool.mail.internal.credentials;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.Secret;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.freedesktop.dbus.DBusPath;
import org.freedesktop.dbus.connections.impl.DBusConnection;
import org.freedesktop.dbus.connections.impl.DBusConnectionBuilder;
import org.freedesktop.dbus.exceptions.DBusException;
import org.freedesktop.dbus.exceptions.DBusExecutionException;
import org.freedesktop.dbus.matchrules.DBusMatchRuleBuilder;
import org.freedesktop.dbus.messages.DBusSignal;
import org.freedesktop.dbus.messages.Message;
import org.freedesktop.dbus.messages.MethodCall;
import org.freedesktop.dbus.messages.MethodReturn;
import org.freedesktop.dbus.types.Variant;
import org.jspecify.annotations.Nullable;

/** The store of Linux desktops, such as GNOME Keyring, reached over D-Bus. */
record SecretService(Optional<String> address) implements CredentialStore {
  private static final String PREFIX = "org.freedesktop.Secret.";
  private static final DBusPath ROOT = new DBusPath("/org/freedesktop/secrets");
  private static final String NONE = "/";
  private static final String ABSENT = "no Secret Service, such as GNOME Keyring, is running";
  private static final Duration ANSWER = Duration.ofSeconds(15);
  private static final Duration PERSON = Duration.ofSeconds(45);

  @Override
  public Optional<Secret> read(String entry) throws IOException {
    try (Bus bus = connect()) {
      List<DBusPath> items = bus.unlockedItems(entry);
      if (items.isEmpty()) {
        return Optional.empty();
      }
      Object[] secret = (Object[]) bus.call(items.get(0), "Item.GetSecret", "o", bus.session())[0];
      ByteArrayOutputStream value = new ByteArrayOutputStream();
      ((List<?>) secret[2]).forEach(octet -> value.write((Byte) octet));
      return Optional.of(new Secret(value.toString(UTF_8)));
    }
  }

  @Override
  public void write(String entry, Secret password) throws IOException {
    try (Bus bus = connect()) {
      DBusPath keyring = (DBusPath) bus.call(ROOT, "Service.ReadAlias", "s", "default")[0];
      if (keyring.getPath().equals(NONE)) {
        throw new IOException("it has no default keyring");
      }
      bus.unlock(List.of(keyring));
      Map<String, Variant<?>> properties =
          Map.of(
              PREFIX + "Item.Label", new Variant<>(SERVICE + " " + entry),
              PREFIX + "Item.Attributes", new Variant<>(attributes(entry), "a{ss}"));
      Object[] secret = {
        bus.session(), new byte[0], password.reveal().getBytes(UTF_8), "text/plain"
      };
      bus.prompt(
          bus.call(keyring, "Collection.CreateItem", "a{sv}(oayays)b", properties, secret, true)[
              1]);
    }
  }

  @Override
  public void delete(String entry) throws IOException {
    try (Bus bus = connect()) {
      for (DBusPath item : bus.unlockedItems(entry)) {
        bus.prompt(bus.call(item, "Item.Delete", null)[0]);
      }
    }
  }

  private Bus connect() throws IOException {
    try {
      DBusConnectionBuilder builder =
          DBusConnectionBuilder.forAddress(address.orElseThrow(() -> new IOException(ABSENT)));
      // With a timeout it would keep trying a socket that nobody listens on.
      return new Bus(builder.withShared(false).transportConfig().withTimeout(0).back().build());
    } catch (DBusException | DBusExecutionException e) {
      throw new IOException(ABSENT, e);
    }
  }

  private static Map<String, String> attributes(String entry) {
    return Map.of("service", SERVICE, "account", entry);
  }

  private record Bus(DBusConnection connection) implements AutoCloseable {
    Object session() throws IOException {
      return call(ROOT, "Service.OpenSession", "sv", "plain", new Variant<>(""))[1];
    }

    List<DBusPath> unlockedItems(String entry) throws IOException {
      Object[] found = call(ROOT, "Service.SearchItems", "a{ss}", attributes(entry));
      List<DBusPath> items = new ArrayList<>();
      ((List<?>) found[1]).forEach(locked -> items.add((DBusPath) locked));
      if (!items.isEmpty()) {
        unlock(items);
      }
      ((List<?>) found[0]).forEach(open -> items.add((DBusPath) open));
      return items;
    }

    void unlock(List<DBusPath> objects) throws IOException {
      prompt(call(ROOT, "Service.Unlock", "ao", objects)[1]);
    }

    /** Lets the desktop ask the user, where the store wants to. */
    void prompt(Object path) throws IOException {
      if (!(path instanceof DBusPath prompt) || prompt.getPath().equals(NONE)) {
        return;
      }
      BlockingQueue<DBusSignal> completed = new ArrayBlockingQueue<>(1);
      try {
        connection.addGenericSigHandler(
            DBusMatchRuleBuilder.create()
                .withPath(prompt.getPath())
                .withMember("Completed")
                .build(),
            completed::offer);
        call(prompt, "Prompt.Prompt", "s", "");
        DBusSignal answer = completed.poll(PERSON.toSeconds(), TimeUnit.SECONDS);
        if (answer == null || (Boolean) answer.getParameters()[0]) {
          throw new IOException("it is locked");
        }
      } catch (DBusException e) {
        throw new IOException("it is locked", e);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("the call was cancelled");
      }
    }

    Object[] call(DBusPath object, String method, @Nullable String signature, Object... arguments)
        throws IOException {
      int dot = method.indexOf('.');
      try {
        MethodCall call =
            connection
                .getMessageFactory()
                .createMethodCall(
                    "org.freedesktop.secrets",
                    object.getPath(),
                    PREFIX + method.substring(0, dot),
                    method.substring(dot + 1),
                    (byte) 0,
                    signature,
                    arguments);
        connection.sendMessage(call);
        Message reply = call.getReply(ANSWER.toMillis());
        if (reply instanceof MethodReturn) {
          return reply.getParameters();
        }
        throw new IOException(
            reply == null
                ? "it does not answer"
                : reply.getName().endsWith(".ServiceUnknown")
                    ? ABSENT
                    : "it answered " + reply.getName());
      } catch (DBusException | DBusExecutionException e) {
        throw new IOException("the connection to it failed", e);
      }
    }

    @Override
    public void close() throws IOException {
      connection.close();
    }
  }
}
