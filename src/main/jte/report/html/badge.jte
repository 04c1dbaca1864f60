@param Badge badge
<span class="badge ${badge.cssClass()}"><span aria-hidden="true">${badge.icon()}</span> ${badge.text()}</span>
