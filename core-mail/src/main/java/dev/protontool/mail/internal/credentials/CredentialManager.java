package dev.protontool.mail.internal.credentials;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import dev.protontool.safety.Secret;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Optional;

/** Windows Credential Manager, through the system's PowerShell. */
record CredentialManager(String powershell) implements CredentialStore {
  /** Type 1 is a generic credential, persistence 2 is this machine only, 1168 is "not found". */
  private static final String SCRIPT =
      """
      $ErrorActionPreference = 'Stop'
      Add-Type @'
      using System;
      using System.Runtime.InteropServices;
      public static class Store {
        [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Unicode)]
        struct Entry {
          public int Flags, Type; public string Name, Comment; public long Written;
          public int Size; public IntPtr Blob; public int Persist, Count;
          public IntPtr Attributes; public string Alias, User;
        }
        [DllImport("advapi32", CharSet = CharSet.Unicode, SetLastError = true)]
        static extern bool CredReadW(string name, int type, int flags, out IntPtr entry);
        [DllImport("advapi32", CharSet = CharSet.Unicode, SetLastError = true)]
        static extern bool CredWriteW(ref Entry entry, int flags);
        [DllImport("advapi32", CharSet = CharSet.Unicode, SetLastError = true)]
        static extern bool CredDeleteW(string name, int type, int flags);
        public static int Run() {
          string verb = Console.ReadLine(), name = Console.ReadLine(), value = Console.ReadLine();
          if (verb == "delete") return Status(CredDeleteW(name, 1, 0));
          Entry entry;
          if (verb == "write") {
            entry = new Entry { Type = 1, Name = name, User = name, Persist = 2,
              Size = value.Length * 2, Blob = Marshal.StringToHGlobalUni(value) };
            return Status(CredWriteW(ref entry, 0));
          }
          IntPtr found;
          if (!CredReadW(name, 1, 0, out found)) return Status(false);
          entry = (Entry) Marshal.PtrToStructure(found, typeof(Entry));
          Console.Write(Marshal.PtrToStringUni(entry.Blob, entry.Size / 2));
          return 0;
        }
        static int Status(bool done) { return done ? 0 : Marshal.GetLastWin32Error() == 1168 ? 44 : 1; }
      }
      '@
      exit [Store]::Run()
      """;

  @Override
  public Optional<Secret> read(String entry) throws IOException {
    return StoreProgram.read(command(), request("read", entry, ""));
  }

  @Override
  public void write(String entry, Secret password) throws IOException {
    StoreProgram.run(command(), request("write", entry, StoreProgram.encoded(password)));
  }

  @Override
  public void delete(String entry) throws IOException {
    StoreProgram.run(command(), request("delete", entry, ""));
  }

  private List<String> command() {
    return List.of(
        powershell,
        "-NoProfile",
        "-NonInteractive",
        "-InputFormat",
        "None",
        "-EncodedCommand",
        Base64.getEncoder().encodeToString(SCRIPT.getBytes(UTF_16LE)));
  }

  private static String request(String verb, String entry, String value) {
    return verb + "\n" + SERVICE + "/" + entry + "\n" + value + "\n";
  }
}
