package dev.protontool.safety.shared.approval;

import dev.protontool.safety.Approver;
import dev.protontool.safety.shared.files.OwnerOnly;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/**
 * Lets {@code proton-tool approve} reach this process's requests, over a socket only its owner can.
 */
final class Listener implements AutoCloseable {
  private final Pending pending;
  private final Path socket;
  private final ServerSocketChannel channel;

  Listener(Path folder, Pending pending) throws IOException {
    this.pending = pending;
    OwnerOnly.createFolder(folder);
    socket = folder.resolve(UUID.randomUUID().toString().substring(0, 8));
    channel =
        Sockets.reach(
            socket, address -> ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(address));
    inBackground(this::accept);
  }

  @Override
  public void close() {
    try (channel) {
      Files.deleteIfExists(socket);
    } catch (IOException e) {
      // The next approve removes a socket that nobody listens on.
    }
  }

  private void accept() {
    try {
      while (true) {
        SocketChannel client = channel.accept();
        inBackground(() -> serve(client));
      }
    } catch (IOException e) {
      // Closed.
    }
  }

  private void serve(SocketChannel client) {
    try (client) {
      DataInputStream in = new DataInputStream(Channels.newInputStream(client));
      DataOutputStream out = new DataOutputStream(Channels.newOutputStream(client));
      String command = in.readUTF();
      String id = in.readUTF();
      if (command.equals(Sockets.LIST)) {
        List<Pending.Waiting> all = pending.list();
        out.writeInt(all.size());
        for (Pending.Waiting request : all) {
          out.writeUTF(request.id());
          ProposalCodec.write(out, request.proposal());
          Request.Offer offer = request.request().offer();
          out.writeUTF(offer == null ? "" : offer.label());
        }
      } else {
        out.writeBoolean(pending.answer(id, Approver.Answer.valueOf(command)));
      }
    } catch (IOException | IllegalArgumentException e) {
      // The other end went away, and nothing was granted unless its whole answer came.
    }
  }

  private static void inBackground(Runnable work) {
    Thread thread = new Thread(work, "approval");
    thread.setDaemon(true);
    thread.start();
  }
}
