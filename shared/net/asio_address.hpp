#pragma once

#include <boost/asio/ip/address.hpp>

#include "shared/net/endpoint.hpp"

namespace scrump::net {

inline boost::asio::ip::address to_asio(const Ip& ip) {
    const boost::asio::ip::address_v6 v6{ip.bytes};
    if (ip.is_v4()) return make_address_v4(boost::asio::ip::v4_mapped, v6);
    return v6;
}

inline Ip from_asio(const boost::asio::ip::address& address) {
    if (address.is_v4()) return {make_address_v6(boost::asio::ip::v4_mapped, address.to_v4()).to_bytes()};
    return {address.to_v6().to_bytes()};
}

}  // namespace scrump::net
