package dev.protontool.safety.shared.approval;

import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Proposal;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.PrivateFolder;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.ConnectException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A request in a running server, as {@code proton-tool approve} sees it. */
public record WaitingRequest(Path socket, String id, Proposal proposal, @Nullable String offer) {
  /** The requests of every server of every profile. */
  public static List<WaitingRequest> all(PrivateFolder shared) {
    Path folder = Sockets.folderIn(shared);
    List<WaitingRequest> requests = new ArrayList<>();
    try (Stream<Path> sockets = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
      for (Path socket : sockets.sorted().toList()) {
        addThoseOf(socket, requests);
      }
    } catch (IOException e) {
      throw new ToolException(
          ErrorCode.FAILED,
          "The servers cannot be reached through " + folder + ". Check its permissions.",
          e);
    }
    return requests;
  }

  public String text() {
    return ProposalText.of(proposal);
  }

  /** False if the request has expired or been answered, or its server has stopped. */
  public boolean answer(Approver.Answer answer) {
    try (SocketChannel channel = Sockets.reach(socket, SocketChannel::open)) {
      DataOutputStream out = new DataOutputStream(Channels.newOutputStream(channel));
      out.writeUTF(answer.name());
      out.writeUTF(id);
      return new DataInputStream(Channels.newInputStream(channel)).readBoolean();
    } catch (IOException e) {
      return false;
    }
  }

  private static void addThoseOf(Path socket, List<WaitingRequest> requests) throws IOException {
    try (SocketChannel channel = Sockets.reach(socket, SocketChannel::open)) {
      DataOutputStream out = new DataOutputStream(Channels.newOutputStream(channel));
      out.writeUTF(Sockets.LIST);
      out.writeUTF("");
      DataInputStream in = new DataInputStream(Channels.newInputStream(channel));
      for (int left = in.readInt(); left > 0; left--) {
        String id = in.readUTF();
        Proposal proposal = ProposalCodec.read(in);
        String offer = in.readUTF();
        requests.add(new WaitingRequest(socket, id, proposal, offer.isEmpty() ? null : offer));
      }
    } catch (ConnectException e) {
      // Its server was killed.
      Files.deleteIfExists(socket);
    } catch (EOFException e) {
      // Its server is stopping, or is of another version.
    }
  }
}
