#include "server/ops/admin/admin_client.hpp"

#include "server/ops/admin/admin_socket.hpp"
#include "server/ops/status/json_reports.hpp"
#include "server/ops/storage/save_backup.hpp"

namespace scrump::server {
namespace {

/// Long enough to prepare the largest map.
constexpr std::chrono::minutes usual_timeout{2};
/// For the commands that go through the whole database.
constexpr std::chrono::hours database_timeout{2};

AdminReply back_up_to_file(const std::filesystem::path& data_folder, const AdminRequest& request) {
    const std::string& file = request.words[1];
    BackupDestination destination(file);
    std::string message;
    try {
        AdminReply reply = ask_server(data_folder, request, database_timeout);
        if (reply.exit_status != 0) return reply;
        if (reply.files.size() != 2) return {1, "the server's files did not arrive"};
        message = destination.write(*reply.files[0], *reply.files[1]);
    } catch (const AdminUnreachable&) {
        const auto stopped = open_stopped_server(data_folder);
        if (!stopped) throw;
        message = destination.write(stopped->database, stopped->key) + "\nThey are from " + data_folder.string() +
                  ", where no server is running.";
    }
    // A stream may be standard output under another name, and a message there would spoil the backup.
    if (destination.is_stream()) return {};
    return {0, request.json ? message_json(message) : message + '\n'};
}

}  // namespace

AdminReply run_admin_command(const std::filesystem::path& data_folder, const AdminRequest& request) {
    const std::string command = request.words.empty() ? "" : request.words.front();
    if (command == "backup" && request.words.size() == 2) return back_up_to_file(data_folder, request);
    if (command == "backup" || command == "forget") return ask_server(data_folder, request, database_timeout);
    return ask_server(data_folder, request, usual_timeout);
}

}  // namespace scrump::server
