#include "shared/platform/file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "shared/platform/posix/descriptor.hpp"

namespace scrump::platform {
namespace {

std::error_code sync_to_disk(const File& file) {
    return file && ::fsync(descriptor_of(file)) == 0 ? std::error_code{} : last_error();
}

void sync_to_disk(const std::filesystem::path& path) {
    if (const auto error = sync_to_disk(open_file(path, O_RDONLY))) throw std::system_error(error);
}

}  // namespace

File::~File() {
    if (*this) ::close(descriptor_of(handle_));
}

File::Written File::write(std::string_view bytes) const {
    std::size_t done = 0;
    while (done < bytes.size()) {
        const ssize_t written = ::write(descriptor_of(handle_), &bytes[done], bytes.size() - done);
        if (written < 0 && errno != EINTR) return {done, last_error()};
        if (written > 0) done += written;
    }
    return {done};
}

File create_new_file(const std::filesystem::path& file) {
    File created = open_file(file, O_WRONLY | O_CREAT | O_EXCL, DEFFILEMODE);
    if (!created && errno != EEXIST) throw std::system_error(last_error(), file.native());
    return created;
}

File create_private_file(const std::filesystem::path& file) {
    ::unlink(file.c_str());
    File created = open_file(file, O_WRONLY | O_CREAT | O_EXCL, owner_only);
    if (!created) throw std::system_error(last_error(), file.native());
    return created;
}

void replace_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
    sync_to_disk(from);
    std::filesystem::rename(from, to);
    sync_to_disk(std::filesystem::absolute(to).parent_path());
}

void write_atomically(const std::filesystem::path& file, std::string_view contents) {
    std::string draft_name = file.string() + ".XXXXXX";
    const File draft{Handle{::mkstemp(draft_name.data())}};
    if (!draft) throw std::system_error(last_error());

    std::error_code error = draft.write(contents).error;
    if (!error) error = sync_to_disk(draft);
    if (!error) std::filesystem::rename(draft_name, file, error);
    if (!error) return;
    ::unlink(draft_name.c_str());
    throw std::system_error(error);
}

}  // namespace scrump::platform
