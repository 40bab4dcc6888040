@param SeatPage seat
<details><summary>How to write orders</summary><pre>${String.join("\n", seat.help())}</pre></details>
